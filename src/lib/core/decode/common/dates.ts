import { names } from '../reader/field-reader.ts';

export const createdNames = names(
  'createdAt created createTime createdTime creationDate createDate gmtCreate sharedAt 创建时间',
);
