-- The entry script for any batch. It applies the operations with one TIME, one MGET, and one SET per changed key.
--
-- KEYS: the batch's distinct keys, each of which holds one record (record.lua).
-- ARGV[1] and the reply are binary: src/lua/protocol.ts describes both. Times are epoch milliseconds.
local applyEntries = require('entries')
local evaluateLimits = require('limits')
local now = require('clock')
local readEntry = require('request')
local writeRecord = require('write')

local CONSUME = 1
local PEEK = 3
local BLOCK = 7
local UNREADABLE = -2
local NO_LIMITS = '\0\0\0\0\0\0\0\0'

local read, write = struct.unpack, struct.pack
local keys, request, pcall, unpack = KEYS, ARGV[1], pcall, unpack

local deadline, earliestTime, runOffset = read('<dd', request)
if now > deadline or now < earliestTime then
  return write('<d', -now)
end

local stored = redis.call('MGET', unpack(keys))
-- By key index: the current record, and its new expiry unless the old one still serves.
local records, expiries = { unpack(stored) }, {}
-- A table that grows is rehashed at each power of two, so this one starts with an element per key to overwrite.
local replies, replyCount, decideAdmission = { write('<d', now), unpack(keys) }, 1, nil

while runOffset <= #request do
  local kind, entryCount, operationCount, nextRunOffset, nextRunOffsetIfAdmitted, offset =
    read('<BBBI4I4', request, runOffset)

  -- An entry is the list of its limits.
  local entries, entry = entryCount > 1 and {}, nil
  for entryIndex = 1, entryCount do
    entry, offset = readEntry(request, offset)
    if kind == BLOCK then
      entry.blockId, entry.blockMs, entry.extendOnly, offset = read('<ddB', request, offset)
    end
    if entries then
      entries[entryIndex], entry.allEntries = entry, entries
    end
  end

  -- An unreadable record raises an error, which fails its own operation before that has changed anything.
  if kind <= PEEK and not entries then
    local keyIndexes, shouldCharge =
      { read('<' .. string.rep('H', operationCount), request, offset) }, kind ~= PEEK
    for index = 1, operationCount do
      local key = keyIndexes[index]
      local succeeded, reply, isAdmitted, newRecord, expiry =
        pcall(evaluateLimits, records[key], entry, shouldCharge, now)
      if not isAdmitted then
        decideAdmission = decideAdmission or require('admission')
        succeeded, reply, isAdmitted, newRecord, expiry =
          pcall(decideAdmission, records[key], entry, shouldCharge, kind == CONSUME, false, now)
        nextRunOffsetIfAdmitted = isAdmitted and nextRunOffsetIfAdmitted or nextRunOffset
      end
      if newRecord then
        records[key] = newRecord
        if expiry then
          expiries[key] = expiry
        end
      end
      replies[replyCount + index] = succeeded and (reply or NO_LIMITS)
        or write('<ddc0', UNREADABLE, #reply, reply)
    end
    nextRunOffset = nextRunOffsetIfAdmitted
  else
    local keysFormat = '<' .. string.rep('H', entryCount)
    for index = 1, operationCount do
      local keyIndexes = { read(keysFormat, request, offset) }
      local succeeded, reply =
        pcall(applyEntries, kind, entries or { entry }, keyIndexes, records, expiries, now)
      offset = keyIndexes[entryCount + 1]
      replies[replyCount + index] = succeeded and reply or write('<ddc0', UNREADABLE, #reply, reply)
    end
  end
  runOffset, replyCount = nextRunOffset, replyCount + operationCount
end

for key = 1, #keys do
  local record, storedRecord = records[key], stored[key]
  if record ~= storedRecord and not writeRecord(keys[key], record, expiries[key], storedRecord, now) then
    replyCount = replyCount + 1
    replies[replyCount] = write('<d', key)
  end
end

return table.concat(replies, '', 1, replyCount)
