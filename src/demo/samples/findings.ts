import { receiptAuthorization } from './access-control.ts';
import { couponScripting, reviewScripting } from './cross-site-scripting.ts';
import { unsignedPayment, weakPasswordHash } from './cryptography.ts';
import { detailedErrors, withheldLogExposure } from './exposure.ts';
import { promotionRuleInjection } from './expression-injection.ts';
import { invoiceTraversal } from './path-traversal.ts';
import { emailChangeForgery } from './request-forgery.ts';
import { orderFilterInjection, reportSortInjection } from './sql-injection-orders.ts';
import { searchInjection } from './sql-injection-search.ts';
import type { SampleDetail } from './types.ts';
import { imageImportForgery, signInRedirect } from './untrusted-urls.ts';

/** In order of id, not of severity, so that the viewer's sorting has work to do. */
export const allFindings: SampleDetail[] = [
  searchInjection,
  couponScripting,
  receiptAuthorization,
  detailedErrors,
  emailChangeForgery,
  promotionRuleInjection,
  invoiceTraversal,
  weakPasswordHash,
  reviewScripting,
  imageImportForgery,
  unsignedPayment,
  orderFilterInjection,
  signInRedirect,
  reportSortInjection,
  withheldLogExposure,
];
