-- A web page keeps the element, and gets the script.

local web = {}

web.FORMATS = {
  html = true, html4 = true, html5 = true, revealjs = true, slidy = true, slideous = true, s5 = true, dzslides = true,
}

function web.blocks(_, element)
  return { pandoc.Plain(element) }
end

function web.finish(doc, answer)
  local additions = answer.scripts
  if FORMAT == "revealjs" and #answer.figures > 0 then additions = answer.slideFitting .. additions end
  if additions == "" then return doc end
  if quarto then
    quarto.doc.include_text("in-header", additions)
  elseif PANDOC_WRITER_OPTIONS.template then
    -- In the body, since the option -H replaces whatever a filter adds to the head.
    doc.blocks:insert(pandoc.RawBlock("html", additions))
  end
  return doc
end

return web
