-- KEYS: game, receipts. ARGV: a retry key's digest, or ''.
local found = redis.call('HMGET', KEYS[1], 'revision', 'format', 'ruleset', 'body')
found[5] = ARGV[1] ~= '' and redis.call('HGET', KEYS[2], ARGV[1])
return found
