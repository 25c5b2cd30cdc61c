import { describeExample } from '@weir/testing/suites/adapter';

describeExample(__dirname);
