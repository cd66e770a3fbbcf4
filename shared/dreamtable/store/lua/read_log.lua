-- The game and a stretch of its log at one instant, so that a token is checked against the events that it gets.
-- KEYS: game, log. ARGV: first and last position.
local found = redis.call('HMGET', KEYS[1], 'revision', 'format', 'ruleset', 'body')
found[5] = redis.call('LRANGE', KEYS[2], ARGV[1], ARGV[2])
return found
