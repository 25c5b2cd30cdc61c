-- Redis hashes every byte of every string that Lua creates, so the log is packed tightly, and a charge touches
-- only its ends. The newest entry, which may still grow, expires with the section.
--
-- With one entry, the body is its cost. With more: the total, the newest cost, the expiries of the first and the
-- last older entry, then the older entries. Each is the gap since the previous one (3 bytes) and its cost (1
-- byte) or, if they do not fit, four zero bytes and both as doubles.
local VERSION = 1
local MAX_EXACT_LIMIT = 100
local MAX_USAGE = 1e15
local MAX_SHORT_GAP = 16777215
local MAX_SHORT_COST = 255

local read, write = struct.unpack, struct.pack

-- Returns the expiries and the costs of the live entries, oldest first.
local function readEntries(record, offset, length, expiry, now)
  local expiries, costs = {}, {}
  local newestCost = read('<d', record, length == 8 and offset or offset + 8)
  local entryOffset, entryExpiry = offset + 32, nil
  while entryOffset < offset + length do
    local gap, cost, nextOffset = read('<I3B', record, entryOffset)
    if cost == 0 then
      gap, cost, nextOffset = read('<dd', record, nextOffset)
    end
    entryOffset, entryExpiry =
      nextOffset, entryExpiry and entryExpiry + gap or read('<d', record, offset + 16)
    if entryExpiry > now then
      expiries[#expiries + 1], costs[#costs + 1] = entryExpiry, cost
    end
  end
  expiries[#expiries + 1], costs[#costs + 1] = expiry, newestCost
  return expiries, costs
end

local function evaluate(limit, record, offset, length, expiry, now, maxUsage, amount)
  -- The live older entries are the bytes from `from` up to `to`, and expire from `first` to `last`.
  local total, newestCost, first, last, from, to = 0, 0, expiry, expiry, 0, 0
  if expiry <= now then
    expiry = 0
  elseif length == 8 then
    total = read('<d', record, offset)
    newestCost = total
  elseif length > 32 then
    total, newestCost, first, last, from = read('<dddd', record, offset)
    to = offset + length
    if last <= now then
      total, first, last, from = newestCost, expiry, expiry, to
    end
    while first <= now do
      local _, cost, nextOffset = read('<I3B', record, from)
      if cost == 0 then
        _, cost, nextOffset = read('<dd', record, nextOffset)
      end
      total, from = total - cost, nextOffset
      local gap, nextCost, wideOffset = read('<I3B', record, from)
      first = first + (nextCost == 0 and read('<d', record, wideOffset) or gap)
    end
    if first ~= first then
      error('malformed sliding-window entry', 0)
    end
  else
    error('malformed sliding-window section', 0)
  end

  local window, cost = limit.window, total + amount > MAX_USAGE and MAX_USAGE - total or amount
  local newExpiry = now + window + (limit.chargeOffset or 0)
  if total > maxUsage or cost <= 0 or newExpiry <= now then
    local capacity = limit.capacity
    local nextQuotaAt = total > 0 and capacity > 0 and first or 0
    local retryAt = maxUsage < 0 and math.huge or total > maxUsage and first or 0
    if total > capacity or (maxUsage >= 0 and total > maxUsage + 1) then
      local expiries, costs = readEntries(record, offset, length, expiry, now)
      local usage = total
      for index = 1, #expiries do
        nextQuotaAt = capacity > 0 and usage >= capacity and expiries[index] or nextQuotaAt
        retryAt = maxUsage >= 0 and usage > maxUsage and expiries[index] or retryAt
        usage = usage - costs[index]
      end
    end
    return total, expiry, nextQuotaAt, retryAt
  end

  total = total + cost
  local older = from < to and string.sub(record, from, to - 1) or ''
  local joinsNewest = expiry == 0
    or newExpiry <= expiry
    or (limit.rate > MAX_EXACT_LIMIT or total > MAX_EXACT_LIMIT)
      and newExpiry * 100 - newExpiry * 100 % window == expiry * 100 - expiry * 100 % window
  local id, gap = limit.id, expiry - last
  local section
  if joinsNewest then
    newExpiry = newExpiry > expiry and newExpiry or expiry
    if older == '' then
      first, section = newExpiry, write('<BddHd', VERSION, id, newExpiry, 8, total)
    else
      section = write(
        '<BddHddddc0',
        VERSION,
        id,
        newExpiry,
        32 + #older,
        total,
        newestCost + cost,
        first,
        last,
        older
      )
    end
  elseif gap <= MAX_SHORT_GAP and newestCost <= MAX_SHORT_COST then
    section = write(
      '<BddHddddc0I3B',
      VERSION,
      id,
      newExpiry,
      36 + #older,
      total,
      cost,
      first,
      expiry,
      older,
      gap,
      newestCost
    )
  else
    section = write(
      '<BddHddddc0I4dd',
      VERSION,
      id,
      newExpiry,
      52 + #older,
      total,
      cost,
      first,
      expiry,
      older,
      0,
      gap,
      newestCost
    )
  end
  return total, newExpiry, first, 0, section
end

local function refund(limit, record, offset, length, expiry, now, amount, resetTime)
  if length ~= 8 and length <= 32 then
    error('malformed sliding-window section', 0)
  end
  -- A merge may have moved the charge's entry later, but never out of its hundredth of the window.
  local window = limit.window
  local hundredthEnd = resetTime * 100 - resetTime * 100 % window + window

  -- A recent charge is in the newest entry, which can change without the others being decoded.
  if resetTime <= expiry and expiry * 100 < hundredthEnd then
    if length == 8 then
      local total = math.max(read('<d', record, offset) - amount, 0)
      return write('<BddHd', VERSION, limit.id, total > 0 and expiry or 0, 8, total), total < limit.capacity
    end
    local total, newestCost, first, last = read('<dddd', record, offset)
    if last < resetTime and first > now and newestCost > amount then
      local rest = string.sub(record, offset + 16, offset + length - 1)
      total = total - amount
      return write('<BddHddc0', VERSION, limit.id, expiry, length, total, newestCost - amount, rest),
        total < limit.capacity
    end
  end

  local expiries, costs = readEntries(record, offset, length, expiry, now)
  local found = 1
  while expiries[found] and expiries[found] < resetTime do
    found = found + 1
  end
  if not expiries[found] or expiries[found] * 100 >= hundredthEnd then
    return nil
  end
  costs[found] = math.max(costs[found] - amount, 0)
  if costs[found] == 0 then
    table.remove(expiries, found)
    table.remove(costs, found)
  end

  local count, older = #expiries, {}
  local total = costs[count] or 0
  for index = 1, count - 1 do
    local gap, cost = expiries[index] - (expiries[index - 1] or expiries[index]), costs[index]
    local isShort = gap <= MAX_SHORT_GAP and cost <= MAX_SHORT_COST
    total, older[index] = total + cost, isShort and write('<I3B', gap, cost) or write('<I4dd', 0, gap, cost)
  end
  local body = count > 1
      and write('<ddddc0', total, costs[count], expiries[1], expiries[count - 1], table.concat(older))
    or write('<d', total)
  return write('<BddHc0', VERSION, limit.id, expiries[count] or 0, #body, body), total < limit.capacity
end

return { evaluate = evaluate, refund = refund }
