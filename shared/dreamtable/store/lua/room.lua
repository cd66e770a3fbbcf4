-- Whether less than this share of maxmemory is in use.
local function has_room(share)
  local info = redis.pcall('INFO', 'memory')
  if type(info) ~= 'string' then return true end
  local limit = tonumber(string.match(info, '\nmaxmemory:(%d+)')) or 0
  return limit == 0 or tonumber(string.match(info, 'used_memory:(%d+)')) < share * limit
end
