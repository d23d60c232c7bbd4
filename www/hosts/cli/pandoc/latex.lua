-- Figures in a LaTeX document.

local paper = require("grundy.paper")
local tex = require("grundy.tex")

local latex = {}

local raw = tex.raw

--- The most of a page's height that a picture takes, which leaves room for its caption.
local TALLEST = 0.8
--- Between two steps, as a share of the figure's width.
local GAP = 0.025

--- A float cannot break between pages. So our figures stay where they were written, and keep their order.
local IN_PLACE = [[
\begingroup\renewenvironment{figure}[1][]
{\par\addvspace{\intextsep}\expandafter\def\csname @captype\endcsname{figure}}{\par\addvspace{\intextsep}}]]

--- A row of steps is one box: a line of pictures, and under it a line of sentences.
local function row_of(steps, columns, width)
  local share = (1 - GAP * (columns - 1)) / columns
  local inlines = pandoc.Inlines({ raw("{\\centering\\begin{minipage}{%s}\n", width) })
  local function add_line(opening, content_of)
    for index, step in ipairs(steps) do
      if index > 1 then inlines:insert(raw("\\hspace{%.3f\\linewidth}%%\n", GAP)) end
      inlines:insert(raw(opening, share - 0.001))
      inlines:extend(content_of(step))
      inlines:insert(raw("\\end{minipage}%%\n"))
    end
  end
  add_line("\\begin{minipage}[t]{%.3f\\linewidth}\\vspace{0pt}\\centering", function(step) return tex.fitted(step.picture, nil, TALLEST) end)
  inlines:insert(raw("\\par\\smallskip\n"))
  add_line("\\begin{minipage}[t]{%.3f\\linewidth}\\footnotesize\\raggedright ", function(step) return tex.words(step.html) end)
  inlines:insert(raw("\\end{minipage}\\par}"))
  return inlines
end

local function rows_of(figure)
  local printed = figure.printed
  local width = figure.width and tex.length_of(figure.width) or "\\linewidth"
  local rows = paper.rows(printed)
  local blocks = pandoc.Blocks({})
  for index, row in ipairs(rows) do
    local inlines = row_of(row, printed.columns, width)
    if index < #rows then inlines:insert(raw(printed.isLong and "\\medskip" or "\\nopagebreak\\medskip")) end
    blocks:insert(pandoc.Para(inlines))
  end
  return blocks
end

--- Some packages let a page end before a caption. So the last paragraph claims the caption's room, and gives it back.
--- TeX checks that a page is not too full only where it could end, hence the penalty.
local function with_room_for_caption(paragraph)
  return pandoc.Para({ raw("\\noindent\\begin{minipage}{\\linewidth}") } .. paragraph.content
    .. { raw("\\vspace{4\\baselineskip}\\end{minipage}\\par\\penalty9999\\vspace{-4\\baselineskip}") })
end

function latex.blocks(figure)
  local blocks = figure.printed.columns and rows_of(figure) or tex.items(figure, TALLEST)
  if figure.caption then blocks[#blocks] = with_room_for_caption(blocks[#blocks]) end
  return blocks
end

function latex.finish(doc)
  return paper.surround(doc, paper.FIGURE_CLASSES, pandoc.RawBlock("latex", IN_PLACE), pandoc.RawBlock("latex", "\\endgroup"))
end

return latex
