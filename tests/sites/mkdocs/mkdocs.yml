site_name: Combinatorial games
# Instant navigation follows only the links that are in the site map, which needs this.
site_url: !ENV SITE_URL
theme:
  name: material
  font: false
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Go dark }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Go light }
  features:
    - navigation.instant
extra_javascript:
  - chocolate-grundy.js
nav:
  - Welcome: index.md
  - Table: table.md
  - Lesson: lesson.md
