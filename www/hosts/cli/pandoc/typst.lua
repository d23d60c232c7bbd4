-- Figures in Typst.

local paper = require("grundy.paper")

local typst = {}

--- The most of a page's height that a picture takes, which leaves room for its caption.
local TALLEST = 0.8

local function raw(text, ...) return pandoc.RawInline("typst", text:format(...)) end
local function raw_block(text, ...) return pandoc.RawBlock("typst", text:format(...)) end

--- A length, inside Typst's `layout(room => …)`.
local function length_of(width)
  if width.unit == "%" then return ("%.3f * room.width"):format(width.amount / 100) end
  return ("%.2f%s.to-absolute()"):format(width.amount, width.unit)
end

--- The picture at the width that is asked for, or else at its own, but within the column and the page.
local function fitted(picture, width)
  local wanted = length_of(width or { amount = picture.width, unit = "em" })
  local within_page = TALLEST * picture.width / picture.height
  return pandoc.Plain({
    raw("#align(center, layout(room => box(width: calc.min(%s, room.width, %.3f * room.height))[", wanted, within_page),
    paper.image(picture, "100%"),
    raw("]))"),
  })
end

local function words(item, size)
  local opening = raw("#block(width: 100%%, sticky: %s, align(left, text(%s)[", item.leadsOn == true, size)
  return pandoc.Plain({ opening, raw("#set par(justify: false);") } .. paper.words(item.html) .. { raw("]))") })
end

--- Each row is one block, so a page can end only between rows. A sticky block stays with what follows.
local function steps(figure)
  local printed = figure.printed
  local width = figure.width and ("%.2f%s"):format(figure.width.amount, figure.width.unit) or "100%"
  local rows = paper.rows(printed)
  local blocks = pandoc.Blocks({})
  for index, row in ipairs(rows) do
    local is_sticky = index == #rows and figure.caption ~= nil or index < #rows and not printed.isLong
    blocks:insert(raw_block("#block(width: 100%%, breakable: false, sticky: %s, inset: (bottom: 0.5em),", is_sticky))
    blocks:insert(raw_block("align(center, block(width: %s, grid(", width))
    blocks:insert(raw_block("columns: %d * (1fr,), column-gutter: 1em, row-gutter: 0.6em,", printed.columns))
    for column, step in ipairs(row) do
      blocks:extend({ raw_block("grid.cell(x: %d, y: 0, align: top)[", column - 1), fitted(step.picture) })
      blocks:extend({ raw_block("], grid.cell(x: %d, y: 1)[", column - 1), words(step, "0.85em"), raw_block("],") })
    end
    blocks:insert(raw_block("))))"))
  end
  return blocks
end

function typst.blocks(figure)
  local printed = figure.printed
  if printed.columns then return steps(figure) end
  local blocks = pandoc.Blocks({})
  for _, item in ipairs(printed.items) do
    blocks:insert(item.picture and fitted(item.picture, figure.width) or words(item, "1em"))
  end
  return blocks
end

--- Typst keeps a figure on one page unless it is told otherwise. A div would part the last row from the caption.
function typst.finish(doc)
  local breakable = raw_block("#[#show figure: set block(breakable: true)")
  return paper.without_divs(paper.surround(doc, { "grundy-long", "grundy-worksheet" }, breakable, raw_block("]")))
end

return typst
