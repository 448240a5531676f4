local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"answers": %d, "wrong": %d, "failed": %d, "micros": %d, "p50_micros": %d, "p99_micros": %d}',
    summary.requests, threads[1]:get("wrong") or errors.status,
    errors.connect + errors.read + errors.write + errors.timeout,
    summary.duration, latency:percentile(50), latency:percentile(99)))
end
