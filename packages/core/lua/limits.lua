-- Evaluates one entry's limits on a record: the loop of `decideAdmission` in src/engine/engine.ts.
--
-- An algorithm (algorithms/*.lua) is a table of pure functions on one section, whose body is the `length`
-- bytes of `record` from `offset`. An `expiry` that is not after `now` means that there is no usage.
--
--   evaluate(limit, record, offset, length, expiry, now, maxUsage, amount)
--     Charges `amount` if that is positive and the usage is at most `maxUsage`. Returns the usage, when it will
--     be 0, when `remaining` will grow, when it will be `maxUsage` (0 if it is now), the new section if it
--     charged, and a leaky bucket's delay.
--   refund(limit, record, offset, length, expiry, now, amount, resetTime)
--     Returns the new section, or nil if the charge no longer counts; and whether the limit now has capacity.
local VERSION = 1
local HEADER = '<BddH'
local HEADER_BYTES = 19

local read, write = struct.unpack, struct.pack

-- Returns the limits' part of the reply, and whether they all admit the call. That is nil if the record has
-- anything but their sections in their order, and admission.lua must decide. An admitted charge also returns the
-- new record, and its expiry unless the old one still serves.
local function evaluateLimits(record, limits, shouldCharge, now)
  local cursor, recordEnd, isAdmitted, latestExpiry = 1, record and #record + 1 or 1, true, 0
  local statuses, newRecord, isCharged, newExpiry
  for index = 1, #limits do
    local limit = limits[index]
    local version, id, expiry, length, offset
    if cursor < recordEnd then
      version, id, expiry, length, offset = read(HEADER, record, cursor)
    end
    if id == limit.id and version == VERSION and offset + length <= recordEnd then
      cursor = offset + length
    else
      expiry = 0
    end

    local used, resetAt, nextQuotaAt, retryAt, section, delay = limit.algorithm.evaluate(
      limit,
      record,
      offset,
      length,
      expiry,
      now,
      limit.maxUsage,
      shouldCharge and limit.amount or 0
    )
    local status = write('<dddd', used, resetAt, nextQuotaAt, delay and -delay or retryAt)
    statuses = statuses and statuses .. status or status
    if section then
      isCharged = true
    elseif retryAt > 0 then
      isAdmitted = false
    elseif shouldCharge and expiry > now then
      section, resetAt = string.sub(record, offset - HEADER_BYTES, cursor - 1), expiry
    end

    if section then
      newRecord = newRecord and newRecord .. section or section
      local ttlStep = limit.ttlStep
      resetAt = resetAt + -resetAt % ttlStep
      if resetAt > latestExpiry then
        latestExpiry, newExpiry = resetAt, resetAt ~= expiry + -expiry % ttlStep and resetAt
      end
    end
  end
  if cursor < recordEnd or record == '' then
    return statuses, nil
  end
  return statuses, isAdmitted, isCharged and newRecord, newExpiry
end

return evaluateLimits
