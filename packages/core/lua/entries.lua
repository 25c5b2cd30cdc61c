-- Applies an operation of several entries all or nothing, as src/engine/entries.ts does, or one that is not an
-- admission. Only the scripts of batches that have such an operation include this.
local evaluateLimits = require('limits')

local CONSUME = 1
local PEEK = 3
local NO_LIMITS = '\0\0\0\0\0\0\0\0'

local decideAdmission, applyMutation

-- By key index: the current operation's working copy of each record, and its new expiry or false. The tables serve
-- every operation, since creating one costs as much as evaluating a limit.
local draftRecords, draftExpiries = {}, {}

local function resetDrafts(entryCount, keyIndexes, records)
  for index = 1, entryCount do
    local key = keyIndexes[index]
    draftRecords[key], draftExpiries[key] = records[key], false
  end
end

-- Decides each entry on the drafts. Returns the reply and whether a draft changed, or nil if `shouldCharge` and an
-- entry is refused. `isBlockingPass` is for a refused `consume`, which changes a draft only by starting a block.
local function decideEntries(entries, keyIndexes, shouldCharge, mayBlock, isBlockingPass, now)
  local reply, isChanged = '', false
  for index = 1, #entries do
    local entry, key = entries[index], keyIndexes[index]
    local record = draftRecords[key]
    local statuses, isAdmitted, newRecord, expiry = evaluateLimits(record, entry, shouldCharge, now)
    if not isAdmitted then
      local hasNewBlock = isBlockingPass and draftExpiries[key] ~= false
      decideAdmission = decideAdmission or require('admission')
      statuses, isAdmitted, newRecord, expiry =
        decideAdmission(record, entry, shouldCharge, mayBlock, hasNewBlock, now)
    end
    if shouldCharge and not isAdmitted then
      return nil
    elseif newRecord then
      draftRecords[key], draftExpiries[key], isChanged = newRecord, expiry or draftExpiries[key], true
    end
    reply = reply .. (statuses or NO_LIMITS)
  end
  return reply, isChanged
end

-- Returns the operation's reply. `records` and `expiries` are updated only once every entry has succeeded.
local function applyEntries(kind, entries, keyIndexes, records, expiries, now)
  resetDrafts(#entries, keyIndexes, records)
  for index = 1, kind > PEEK and #entries or 0 do
    local key = keyIndexes[index]
    applyMutation = applyMutation or require('mutation')
    draftRecords[key], draftExpiries[key] = applyMutation(kind, draftRecords[key], entries[index], now)
  end

  local reply = decideEntries(entries, keyIndexes, kind < PEEK, false, false, now)
  if not reply then
    -- Start over without charging, to report every entry and to start the blocks that are due.
    resetDrafts(#entries, keyIndexes, records)
    local hasNewBlock
    reply, hasNewBlock = decideEntries(entries, keyIndexes, false, kind == CONSUME, kind == CONSUME, now)
    if hasNewBlock then
      -- An entry may have blocked the key of an earlier one.
      reply = decideEntries(entries, keyIndexes, false, false, true, now)
    end
  end

  for index = 1, #entries do
    local key = keyIndexes[index]
    if draftRecords[key] ~= records[key] then
      records[key], expiries[key] = draftRecords[key], draftExpiries[key] or expiries[key]
    end
  end
  return reply
end

return applyEntries
