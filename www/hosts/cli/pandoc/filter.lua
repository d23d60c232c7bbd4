-- Lets pandoc and Quarto read <chocolate-grundy>. A web page gets the live figure with its picture inside,
-- and every other format gets what paper does. The build joins the Lua files of this folder into one.

local command = require("grundy.command")

if PANDOC_VERSION < { 3, 2 } then
  command.fail("The filter needs pandoc 3.2 or later, and this is " .. tostring(PANDOC_VERSION) .. ".")
end

local captions = require("grundy.captions")
local gather = require("grundy.gather")
local web = require("grundy.web")

local PAPER_FORMATS = { latex = "grundy.latex", beamer = "grundy.beamer", typst = "grundy.typst" }

local function mentions_us(html)
  return html:lower():find("chocolate-grundy", 1, true)
end

function Pandoc(doc)
  local pieces = gather.raw_html(doc)
  if not pieces:find_if(mentions_us) then return nil end
  local is_web = web.FORMATS[FORMAT] == true
  local answer = command.ask(pieces, pandoc.utils.stringify(doc.meta.lang or ""), is_web)
  local format = is_web and web or require(PAPER_FORMATS[FORMAT] or "grundy.office")

  doc = gather.into_spans(doc, answer.pieces, is_web)
  doc = gather.replace_spans(doc, function(number, content)
    local figure = answer.figures[number]
    if is_web and not figure.caption then return nil end
    return captions.labelled(figure, format.blocks(figure, content))
  end)
  doc = captions.numbered(doc, answer)
  return format.finish(doc, answer)
end
