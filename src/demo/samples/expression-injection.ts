import { javaListing, trace } from './code.ts';
import { finding } from './finding.ts';
import { cheatSheet, cwe, fix } from './fix.ts';

const controller = javaListing(
  'admin/PromotionController.java',
  'preview',
  64,
  `
@PostMapping("/admin/api/promotions/preview")
public Preview preview(@RequestBody PromotionDraft draft) {
    Object result = rules.evaluate(draft.rule(), Basket.sample());
    return new Preview(String.valueOf(result));
}`,
);

const engine = javaListing(
  'pricing/RuleEngine.java',
  'evaluate',
  19,
  `
public Object evaluate(String rule, Basket basket) {
    Expression expression = parser.parseExpression(rule);
    var context = new StandardEvaluationContext(basket);
    return expression.getValue(context);
}`,
);

export const promotionRuleInjection = finding({
  vulId: 'v6',
  category: 'Expression Language Injection',
  severity: 'Critical',
  cweId: 'CWE-917',
  cvssScore: 9.1,
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:H/UI:N/S:C/C:H/I:H/A:H',
  apiMethod: 'POST',
  apiPath: '/admin/api/promotions/preview',
  description: `Staff write promotion rules such as \`total > 50\` in the Spring Expression Language. The rules are evaluated with full access to Java types, so any staff session can **run code on the server**.

The proof of concept only reads the Java version.`,
  ...trace({
    source: [
      controller,
      '@RequestBody PromotionDraft draft',
      'The rule comes from the request body.',
    ],
    via: [
      [controller, 'draft.rule()'],
      [engine, 'parser.parseExpression(rule)'],
    ],
    sink: [engine, 'expression.getValue(context)', 'The rule runs in an unrestricted context.'],
  }),
  pocScript: `curl -s https://shop.example/admin/api/promotions/preview -b staff-07.cookies \\
  --json '{"rule": "T(java.lang.System).getProperty(\\"java.version\\")"}'`,
  pocScriptOutput: '{"result":"21.0.5"}',
  fixSuggestion: fix({
    principle: 'Give a rule the data that it needs and nothing else.',
    fix_method:
      'Evaluate rules in a read-only SimpleEvaluationContext.\nCheck that the stored rules still evaluate before releasing the change.',
    code_example: {
      before:
        'var context = new StandardEvaluationContext(basket);\nreturn expression.getValue(context);',
      after:
        'var context = SimpleEvaluationContext.forReadOnlyDataBinding().build();\nreturn expression.getValue(context, basket);',
      explanation: 'This context reads properties but has no types, constructors or beans.',
    },
    alternatives: [
      {
        title: 'Store rules as data',
        description: 'Describe each rule as a field, a comparison and a value.',
        use_case: 'When promotions only need simple conditions.',
      },
    ],
    temp_mitigation: [
      {
        title: 'Switch off rule editing',
        description: 'Block the preview and save endpoints at the gateway until the fix is out.',
        urgency: 'high',
      },
    ],
    references: [
      cheatSheet('Injection Prevention', 'Keeping input out of interpreters.'),
      cwe(917, 'The definition of the weakness.'),
    ],
    confidence: 'high',
  }),
  owningTeam: 'Pricing',
  internetFacing: true,
  labels: ['back office', 'release blocker'],
});
