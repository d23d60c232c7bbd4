-- Figures on Beamer's slides.

local paper = require("grundy.paper")
local tex = require("grundy.tex")

local beamer = {}

local raw = tex.raw

--- The most of a slide's height that a picture takes, which leaves room for a title, a sentence and a caption.
local TALLEST = 0.66
--- A worksheet has its questions under its picture.
local TALLEST_WORKSHEET = 0.55
--- A step has a slide to itself, so its picture is this much larger than on a page.
local STEP_SCALE = 1.3

--- A step's picture, with its sentence beside it, in a box as tall as every other step's.
local function step_box(step)
  local width = { amount = step.picture.width * STEP_SCALE, unit = "em" }
  return { raw("\\begin{minipage}[c][%.2f\\textheight]{0.56\\linewidth}\\centering", TALLEST) }
    .. tex.fitted(step.picture, width, TALLEST)
    .. { raw("\\end{minipage}\\hfill\\begin{minipage}[c]{0.41\\linewidth}\\small\\raggedright ") }
    .. tex.words(step.html)
    .. { raw("\\end{minipage}") }
end

function beamer.blocks(figure)
  if not figure.printed.columns then return tex.items(figure, figure.printed.isWorksheet and TALLEST_WORKSHEET or TALLEST) end
  local steps = pandoc.List(figure.printed.items):map(function(step) return pandoc.Span(step_box(step)) end)
  return { pandoc.Div(pandoc.Plain(steps), { class = "grundy-steps" }) }
end

--- Each step gets an overlay, in a handout too. The last stays for any pauses that follow.
local function as_overlays(steps)
  local inlines = pandoc.Inlines({})
  for index, step in ipairs(steps) do
    local when = index < #steps and "+" or "+-"
    inlines:extend({ raw("\\only<all:%s>{", when) } .. step.content .. { raw("}%%\n") })
  end
  return pandoc.Para(inlines)
end

--- A frame that breaks has no overlays, so there the steps follow one another.
local function as_paragraphs(steps)
  return steps:map(function(step) return pandoc.Para(step.content) end)
end

--- The document's blocks, grouped by the heading or the rule that they follow.
local function sections_of(blocks)
  local sections = pandoc.List({ pandoc.Blocks({}) })
  for _, block in ipairs(blocks) do
    if block.t == "Header" or block.t == "HorizontalRule" then sections:insert(pandoc.Blocks({})) end
    sections[#sections]:insert(block)
  end
  return sections
end

--- The level of the headings that begin a frame, as pandoc works it out.
local function slide_level(sections)
  local level = 6
  for _, section in ipairs(sections) do
    if #section > 1 and section[1].t == "Header" then level = math.min(level, section[1].level) end
  end
  return PANDOC_WRITER_OPTIONS.slide_level or level
end

local function frames_of(blocks)
  local sections = sections_of(blocks)
  local level = slide_level(sections)
  local frames = pandoc.List()
  for _, section in ipairs(sections) do
    local first = section[1]
    local is_inside_frame = first and first.t == "Header" and first.level > level
    if is_inside_frame then frames[#frames]:extend(section) else frames:insert(section) end
  end
  return frames
end

--- Beamer drops what does not fit. So a frame with a worksheet runs on, and one with a figure shrinks if it must.
local function fit_frame(frame)
  local whole = pandoc.Div(frame)
  local title = frame[1] and frame[1].t == "Header" and frame[1]
  if title and paper.holds(whole, { "grundy-worksheet" }) then title.classes:insert("allowframebreaks") end
  local breaks = title and title.classes:includes("allowframebreaks")
  if title and not breaks and paper.holds(whole, paper.FIGURE_CLASSES) then title.classes:insert("shrink") end
  return frame:walk({
    Div = function(div)
      if not div.classes:includes("grundy-steps") then return nil end
      local steps = pandoc.List(div.content[1].content)
      return breaks and as_paragraphs(steps) or as_overlays(steps)
    end,
  })
end

function beamer.finish(doc)
  local blocks = pandoc.Blocks({})
  for _, frame in ipairs(frames_of(doc.blocks)) do blocks:extend(fit_frame(frame)) end
  doc.blocks = blocks
  return doc
end

return beamer
