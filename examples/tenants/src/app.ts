import type { Store, ThresholdEvent } from '@weir/core';
import { rateLimit } from '@weir/express';
import express, { type Express, type Request, type RequestHandler } from 'express';
import { findUser, getLimits, type User } from './tenants.js';

const MAX_OUTPUT_TOKENS = 4000;

export function createApp(store: Store, sendAlert: (event: ThresholdEvent) => void): Express {
  const quota = rateLimit({
    name: 'api',
    store,
    key: (req) => getUser(req).id,
    keys: (req) => ({ org: getUser(req).org.id }),
    limits: (req) => getLimits(getUser(req).org),
    cost: (req) => ({ tokens: splitIntoTokens(req.body.prompt).length + req.body.maxTokens }),
    settle: (_req, res) => ({ tokens: res.locals.tokenCount }),
    onThreshold: { ratio: 0.8, callback: (event) => event.unit === 'tokens' && sendAlert(event) },
  });

  const app = express().use(authenticate);

  app.post('/complete', express.json(), validateCompletion, quota, (req, res) => {
    const input = splitIntoTokens(req.body.prompt);
    // Replace this with the call to your model.
    const output = input.toReversed().slice(0, req.body.maxTokens);
    res.locals.tokenCount = input.length + output.length;
    res.json({ text: output.join(' ') });
  });

  app.get('/usage', async (req, res) => {
    const { id, org } = getUser(req);
    const { limits } = await quota.limiter.peek(id, { keys: { org: org.id }, limits: getLimits(org) });
    // The site's usage is not the customer's. JSON renders the Infinity of an unlimited plan as null.
    const ownLimits = limits.filter(({ name }) => name !== 'site');
    res.json(
      Object.fromEntries(ownLimits.map(({ name, limit, used, resetMs }) => [name, { limit, used, resetMs }])),
    );
  });

  return app;
}

const authenticate: RequestHandler = (req, res, next) => {
  res.locals.user = findUser(req.get('x-api-key'));
  if (res.locals.user) next();
  else res.sendStatus(401);
};

/** Runs before the limiter, which computes the cost from these fields. */
const validateCompletion: RequestHandler = (req, res, next) => {
  const { prompt, maxTokens } = req.body ?? {};
  if (
    typeof prompt === 'string' &&
    Number.isInteger(maxTokens) &&
    maxTokens > 0 &&
    maxTokens <= MAX_OUTPUT_TOKENS
  )
    next();
  else
    res.status(400).json({
      error: `\`prompt\` must be a string, and \`maxTokens\` an integer from 1 to ${MAX_OUTPUT_TOKENS}.`,
    });
};

function getUser(req: Request): User {
  return req.res!.locals.user;
}

function splitIntoTokens(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}
