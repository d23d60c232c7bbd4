-- Calls command.js, which stands beside the filter and does the checking and the drawing.

local command = {}

--- Stops pandoc with a message, and with no stack trace.
function command.fail(message)
  io.stderr:write("chocolate-grundy: " .. message .. "\n")
  os.exit(1)
end

local function node(arguments, input)
  local ok, result = pcall(pandoc.pipe, "node", arguments, input)
  if ok then return result end
  command.fail("The figures could not be drawn. The cause is above, or else Node is not installed.")
end

--- The filter may have been reached by a symbolic link, which only Node can follow.
local FIND_COMMAND = [[
  const command = path.join(fs.realpathSync(process.argv[1]), '../command.js');
  fs.existsSync(command) ? command : ''
]]

local function command_path()
  local path = node({ "-p", FIND_COMMAND, PANDOC_SCRIPT_FILE }, ""):match("[^\r\n]+")
  return path or command.fail("command.js is not beside " .. PANDOC_SCRIPT_FILE .. ". Use the filter where it was installed.")
end

--- Older versions of pandoc write only a plain table as a JSON array.
local function plain_list(list)
  return table.move(list, 1, #list, 1, {})
end

--- answer.ts describes the request and the answer.
function command.ask(pieces, lang, is_web)
  local files = quarto and { quarto.doc.input_file } or PANDOC_STATE.input_files
  local request = { pieces = plain_list(pieces), files = plain_list(files), lang = lang, isWeb = is_web }
  return pandoc.json.decode(node({ command_path(), "for-pandoc" }, pandoc.json.encode(request)), false)
end

return command
