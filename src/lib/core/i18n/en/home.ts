export const home = {
  area: 'home',
  title: 'Open a security report',
  label: 'Link, share ID or message',
  hint: 'Paste the whole message if you like. Only the share’s ID and its code are taken from it.',
  open: 'Open',
  problems: {
    empty: 'Paste the link that you were sent.',
    noLink: 'There is no share link in this text. A link holds /share/ and then an ID.',
    onlyCode: 'This text holds a code, but no link. Paste the link as well.',
    tooLong: 'This text is over 20,000 characters long. Paste only the link and the code.',
  },
  demo: 'Try the demo',
  demoCode: 'code',
  demoPortal: 'Embedded in a portal',
  saved: 'Open a saved copy',
  savedHint: 'A JSON snapshot opens in this browser. Nothing is uploaded.',
};
