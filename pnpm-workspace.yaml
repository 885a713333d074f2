packages:
  - packages/*
  - examples/*
  - docs
  - test-support
verifyDepsBeforeRun: install
workspaceConcurrency: 1
onlyBuiltDependencies:
  - esbuild
