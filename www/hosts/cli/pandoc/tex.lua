-- What LaTeX's documents and slides share.

local paper = require("grundy.paper")

local tex = {}

--- pdflatex has these signs only in mathematics.
local SIGNS = {
  ["≤"] = "\\le", ["−"] = "-", ["⌊"] = "\\lfloor", ["⌋"] = "\\rfloor", ["⌈"] = "\\lceil", ["⌉"] = "\\rceil",
}

function tex.raw(text, ...) return pandoc.RawInline("latex", text:format(...)) end

local function set_signs_in_math(word)
  local inlines = pandoc.Inlines({})
  for character in word.text:gmatch(utf8.charpattern) do
    inlines:insert(SIGNS[character] and pandoc.Math("InlineMath", SIGNS[character]) or pandoc.Str(character))
  end
  return inlines:find_if(function(inline) return inline.t == "Math" end) and inlines or nil
end

function tex.words(html)
  return paper.words(html):walk({ Str = set_signs_in_math })
end

--- A length that is no wider than the column.
function tex.length_of(width)
  if width.unit == "%" then return ("%.3f\\linewidth"):format(math.min(width.amount / 100, 1)) end
  local length = ("%.2f%s"):format(width.amount, width.unit == "pt" and "bp" or width.unit)
  return ("\\ifdim%s<\\linewidth %s\\else\\linewidth\\fi"):format(length, length)
end

--- The picture at the width that is asked for, or else at its own, but within the column and `tallest` of the page.
--- Pandoc keeps an image within \textheight.
function tex.fitted(picture, width, tallest)
  local length = tex.length_of(width or { amount = picture.width, unit = "em" })
  return pandoc.Inlines({
    tex.raw("\\begin{minipage}[b]{%s}\\centering\\textheight=%.2f\\textheight\n", length, tallest),
    paper.image(picture, "100%"),
    tex.raw("\\end{minipage}"),
  })
end

--- A picture with any words under it, or a worksheet.
function tex.items(figure, tallest)
  return pandoc.List(figure.printed.items):map(function(item)
    local content = item.picture and tex.fitted(item.picture, figure.width, tallest) or tex.words(item.html)
    local before = item.picture and "{\\centering" or "{\\raggedright\\samepage "
    local after = item.keepsWithNext and FORMAT ~= "beamer" and "\\par}\\nopagebreak" or "\\par}"
    return pandoc.Para({ tex.raw(before) } .. content .. { tex.raw(after) })
  end)
end

return tex
