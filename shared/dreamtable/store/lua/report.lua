-- Adds to the service's counters. KEYS: the counters. ARGV: pairs of a series and an amount.
for i = 1, #ARGV, 2 do redis.call('HINCRBYFLOAT', KEYS[1], ARGV[i], ARGV[i + 1]) end
