import { installAndBuild } from './workspace.ts';

installAndBuild();
