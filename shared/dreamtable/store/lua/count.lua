-- A fixed window. KEYS: the counter. ARGV: the window in seconds, and 1 to count this request or 0 to look.
local count = tonumber(redis.call('GET', KEYS[1])) or 0
-- A full Redis counts nothing, so that games can still be followed.
if ARGV[2] == '1' and redis.pcall('INCR', KEYS[1]) == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('TTL', KEYS[1])}
