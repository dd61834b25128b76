# Raise the version in package.json with every change to the lockfile: it names the installed copy.

# A hoisted tree has no absolute links, so it survives being renamed into place.
nodeLinker: hoisted
ignoreScripts: true
updateNotifier: false
# With no network, pnpm would otherwise retry for minutes.
fetchRetryMintimeout: 500
fetchRetryMaxtimeout: 2000
