// Shows a notice in a browser that can't run the viewer. It is ES5, so that any browser can run it.
// The build puts it first in index.html, stripping only indents and one-line comments.
(function () {
  function showNotice() {
    var notice = document.createElement('div');
    notice.className = 'card narrow stack';
    notice.setAttribute('role', 'alert');
    notice.innerHTML =
      '<p>This browser is too old to show the report. Open the link in another, such as a current Chrome, Edge, Firefox or Safari.</p>' +
      '<p lang="zh-CN">此浏览器版本过旧，无法显示报告。请在其他浏览器中打开此链接，例如新版 Chrome、Edge、Firefox 或 Safari。</p>';
    document.body.textContent = '';
    document.body.appendChild(notice);
  }

  function giveUp() {
    if (window.vulshareTooOld) return;
    window.vulshareTooOld = true;
    if (document.readyState === 'loading')
      document.addEventListener('DOMContentLoaded', showNotice);
    else showNotice();
  }

  /** @param {unknown} error */
  function onError(error) {
    if (error instanceof SyntaxError && !document.querySelector('main')) giveUp();
  }

  try {
    // The viewer uses each of these. The first three came with Safari 16.4, Chrome 100 and Firefox 113.
    new RegExp('(?<=a)');
    var needs = [AbortSignal.prototype.throwIfAborted, CompressionStream, [].at, [].findLast];
    if (!needs.every(Boolean)) giveUp();
  } catch (_error) {
    giveUp();
  }
  addEventListener('error', function (event) {
    onError(event.error);
  });
  addEventListener('unhandledrejection', function (event) {
    onError(event.reason);
  });
})();
