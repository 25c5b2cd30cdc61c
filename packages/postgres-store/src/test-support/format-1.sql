-- A table as the first release leaves it. Later versions must read it, so this file is never regenerated.
-- Under 10 an hour, one client has used 4 and one is blocked, both until the year 2200.
CREATE TABLE weir_limits (key bytea PRIMARY KEY, state bytea NOT NULL, expires_at_ms bigint NOT NULL);
INSERT INTO weir_limits VALUES
  ('api:user-1', '\x010000020840774b42000000000000104000005a22a7679a420000000000001040', 7258122000000),
  ('api:@ip:203.0.113.7', '\x0100000000c0ffefc000005a22a7679a42', 7258122000000);
