-- Applies an entry of an operation that is not an admission: `applyMutation` of src/engine/engine.ts.
local VERSION = 1
local BLOCK = 7
local RESET = 8
local UNBLOCK = 9
local HEADER = '<BddH'
local HEADER_BYTES = 19

local codec = require('record')

local read = struct.unpack

-- Charges a positive `limit.amount` and refunds a negative one. For slots its magnitude is the slot id. Returns
-- the new section, if there is one, and whether a refund left the limit with capacity.
local function applyAmount(section, expiry, limit, now)
  local algorithm, amount, offset, length =
    limit.algorithm, limit.amount, HEADER_BYTES + 1, #section - HEADER_BYTES
  if amount > 0 then
    return (select(5, algorithm.evaluate(limit, section, offset, length, expiry, now, math.huge, amount)))
  elseif amount < 0 and expiry > now then
    return algorithm.refund(limit, section, offset, length, expiry, now, -amount, limit.refundResetTime)
  end
end

local function applyAmounts(sections, limits, now)
  for _, limit in ipairs(limits) do
    local section = sections[limit.id] or { bytes = '', expiry = 0 }
    local newSection, hasCapacity = applyAmount(section.bytes, section.expiry, limit, now)
    if newSection then
      sections[limit.id] = nil
      codec.decode(newSection, now, sections)
    end
    if hasCapacity then
      sections[-limit.id] = nil
    end
  end
end

-- Returns the new record and its expiry.
local function applyMutation(kind, record, entry, now)
  -- The usual settlement is of one limit, whose section is the whole record and needs no decoding.
  if kind < BLOCK and #entry == 1 and record and #record >= HEADER_BYTES then
    local limit, version, id, expiry, length = entry[1], read(HEADER, record)
    if id == limit.id and version == VERSION and HEADER_BYTES + length == #record and expiry > now then
      record = applyAmount(record, expiry, limit, now) or record
      expiry = select(3, read(HEADER, record))
      return record, expiry > now and expiry + -expiry % limit.ttlStep or 0
    end
  end

  local sections = codec.decode(record, now)
  if kind == RESET then
    sections = {}
  elseif kind == UNBLOCK then
    for id in pairs(sections) do
      sections[id] = id > 0 and sections[id] or nil
    end
  elseif kind == BLOCK then
    local block, blockEnd = sections[entry.blockId], now + entry.blockMs
    if entry.extendOnly == 0 or not block or blockEnd > block.expiry then
      codec.setBlock(sections, entry.blockId, blockEnd)
    end
  else
    applyAmounts(sections, entry, now)
  end
  return codec.encode(sections, entry, now)
end

return applyMutation
