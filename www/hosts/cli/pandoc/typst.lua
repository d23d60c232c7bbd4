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
  local width_per_page_height = TALLEST * picture.width / picture.height
  return pandoc.Plain({
    raw("#align(center, layout(room => box(width: calc.min(%s, room.width, %.3f * room.height))[", wanted, width_per_page_height),
    paper.image(picture, "100%"),
    raw("]))"),
  })
end

local function paragraph(item, size)
  local opening = raw("#block(width: 100%%, sticky: %s, align(left, text(%s)[", item.keepsWithNext == true, size)
  return pandoc.Plain({ opening, raw("#set par(justify: false);") } .. paper.words(item.html) .. { raw("]))") })
end

--- Whether a row of steps must stay on the page of what follows it, which Typst calls sticky.
local function is_sticky(figure, is_last_row)
  if is_last_row then return figure.caption ~= nil end
  return not figure.printed.isLong
end

--- Each row is one block, so a page can end only between rows. A row is written as:
---   #block(…, align(center, block(…, grid(…, a picture, its sentence, a picture, its sentence))))
local function steps(figure)
  local printed = figure.printed
  local width = figure.width and ("%.2f%s"):format(figure.width.amount, figure.width.unit) or "100%"
  local rows = paper.rows(printed)
  local blocks = pandoc.Blocks({})
  for index, row in ipairs(rows) do
    local sticky = is_sticky(figure, index == #rows)
    blocks:insert(raw_block("#block(width: 100%%, breakable: false, sticky: %s, inset: (bottom: 0.5em),", sticky))
    blocks:insert(raw_block("align(center, block(width: %s, grid(", width))
    blocks:insert(raw_block("columns: %d * (1fr,), column-gutter: 1em, row-gutter: 0.6em,", printed.columns))
    for column, step in ipairs(row) do
      blocks:extend({ raw_block("grid.cell(x: %d, y: 0, align: top)[", column - 1), fitted(step.picture) })
      blocks:extend({ raw_block("], grid.cell(x: %d, y: 1)[", column - 1), paragraph(step, "0.85em"), raw_block("],") })
    end
    blocks:insert(raw_block("))))"))
  end
  return blocks
end

--- `figure.printed` is a `Printed`, from printed.ts: steps in `columns`, or else a list of pictures and paragraphs.
function typst.blocks(figure)
  local printed = figure.printed
  if printed.columns then return steps(figure) end
  local blocks = pandoc.Blocks({})
  for _, item in ipairs(printed.items) do
    blocks:insert(item.picture and fitted(item.picture, figure.width) or paragraph(item, "1em"))
  end
  return blocks
end

--- Typst keeps a figure on one page unless it is told otherwise.
--- Pandoc's Divs are removed, since each becomes a block that would separate the last row from the caption.
function typst.finish(doc)
  local breakable = raw_block("#[#show figure: set block(breakable: true)")
  return paper.without_divs(paper.surround(doc, { "grundy-long", "grundy-worksheet" }, breakable, raw_block("]")))
end

return typst
