import { rateLimit } from '@weir/next';
import { rateLimit as rateLimitApi } from '@weir/next/pages';
import type { NextApiHandler } from 'next';
import { type NextProxy, type NextRequest, NextResponse } from 'next/server.js';

type Context = { params: Promise<{ id: string }> };

const limit = rateLimit({ limit: 10, window: '1s', key: (request) => request.cookies.get('user')?.value });
limit() satisfies NextProxy;
limit((request) => NextResponse.rewrite(request.nextUrl)) satisfies NextProxy;

const GET = limit(async (request, { params }: Context) => Response.json([request.rateLimit, await params]));
GET satisfies (request: NextRequest, context: Context) => Promise<Response>;

rateLimitApi({ limit: 10, window: '1s' })((req, res) => res.json(req.rateLimit)) satisfies NextApiHandler;

// @ts-expect-error an API route's request is Node's
rateLimitApi({ limit: 10, window: '1s', key: (req) => req.nextUrl.pathname });
