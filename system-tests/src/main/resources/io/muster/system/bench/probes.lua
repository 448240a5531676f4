-- The file holds, for each probe, a line with its path, a line with a length, and the checked body.
-- wrk does not say which request an answer belongs to, so any checked body counts as right.
local requests, checked = {}, {}

function init(arguments)
  wrong = 0
  math.randomseed(tonumber(arguments[2]))
  local file = assert(io.open(arguments[1], "rb"))
  for path in file:lines() do
    table.insert(requests, wrk.format("GET", path))
    checked[file:read(tonumber(file:read()))] = true
  end
end

function request()
  return requests[math.random(#requests)]
end

function response(status, _, body)
  if status ~= 200 or not checked[body] then
    wrong = wrong + 1
  end
end
