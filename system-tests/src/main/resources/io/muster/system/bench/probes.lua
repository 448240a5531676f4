-- The file holds, for each probe, lines with its path, its request body and a length, then the
-- checked body.
-- wrk does not say which request an answer belongs to, so any checked body counts as right.
local requests, checked = {}, {}
local same_from

local function compared(body)
  return same_from == "" and body or body:sub(body:find(same_from, 1, true) or 1)
end

function init(arguments)
  same_from = arguments[3]
  wrong = 0
  math.randomseed(tonumber(arguments[2]))
  local file = assert(io.open(arguments[1], "rb"))
  for path in file:lines() do
    local body = file:read()
    local post = body ~= "" and wrk.format("POST", path, {["Content-Type"] = "application/json"}, body)
    table.insert(requests, post or wrk.format("GET", path))
    checked[compared(file:read(tonumber(file:read())))] = true
  end
end

function request()
  return requests[math.random(#requests)]
end

function response(status, _, body)
  if status ~= 200 or not checked[compared(body)] then
    wrong = wrong + 1
  end
end
