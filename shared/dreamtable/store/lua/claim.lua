-- Takes a lease on overdue games. KEYS: a due index. ARGV: now, the lease's end, the most to take.
local overdue = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, member in ipairs(overdue) do redis.call('ZADD', KEYS[1], ARGV[2], member) end
return overdue
