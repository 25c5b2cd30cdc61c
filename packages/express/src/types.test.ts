import { describeTypes } from '@weir/testing/suites/adapter';

describeTypes(__dirname);
