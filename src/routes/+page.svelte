<h1>vulshare-viewer</h1>
