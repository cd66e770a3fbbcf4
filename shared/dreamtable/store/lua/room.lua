-- New games and decks stop at nine tenths of maxmemory, which leaves the rest to the games being played.
local function has_room()
  local info = redis.pcall('INFO', 'memory')
  if type(info) ~= 'string' then return true end
  local limit = tonumber(string.match(info, '\nmaxmemory:(%d+)')) or 0
  return limit == 0 or tonumber(string.match(info, 'used_memory:(%d+)')) < 0.9 * limit
end
