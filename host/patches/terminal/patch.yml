# A layer of its own: the web profile mounts these services too, and a duplicate stops it from booting.
- insert:
    # Harness adds its shipped presets only to a row with exactly this id.
    - id: agent-presets
      name: '@deepseek-ai/dsh-agent-presets'
      config:
        default: standard
    - id: session-stats
      name: '@deepseek-ai/dsh-session-stats'
    - id: file-reference-local
      name: '@deepseek-ai/dsh-file-reference-local'
    # The presets `code` and `cordis` need these two.
    - id: code-runtime
      name: '@deepseek-ai/dsh-code-runtime-worker-thread'
    - id: cordis-host-runner
      name: '@deepseek-ai/dsh-cordis-host-runner'

# Slow to load, and seldom needed: the bridge mounts each at its first use.
- { id: llm-pi-ai, disabled: !!js "!globalThis.dshlineRows?.has('llm-pi-ai')" }
- { id: code-runtime, disabled: !!js "!globalThis.dshlineRows?.has('code-runtime')" }
- { id: cordis-host-runner, disabled: !!js "!globalThis.dshlineRows?.has('cordis-host-runner')" }
- { id: typert-loader, disabled: !!js "!globalThis.dshlineRows?.has('typert-loader')" }
- { id: typert-gateway, disabled: !!js "!globalThis.dshlineRows?.has('typert-gateway')" }

# The base turns full-text search off.
- id: session-query-sqlite
  config:
    path: ':memory:'
    openAt: first-search

# Reloading modules is for plugin authors; patch files reload without it.
- { id: hmr, disabled: true }

# Each agent gets these from its preset.
- { id: tool-bash, disabled: true }
- { id: tool-pwsh, disabled: true }
- { id: tool-jobs, disabled: true }
- { id: tool-fs, disabled: true }
- { id: tool-fs-search, disabled: true }
- { id: tool-str-replace-editor, disabled: true }
- { id: tool-skill, disabled: true }
- { id: tool-goal, disabled: true }
- { id: tool-result-pruner, disabled: true }
- { id: tool-subagent, disabled: true }
- { id: tool-subagent-fork, disabled: true }
- { id: tool-subagent-control, disabled: true }
- { id: tool-subagent-list-agents, disabled: true }
- { id: tool-workflow, disabled: true }
- { id: tool-ralph, disabled: true }
- { id: tool-todo, disabled: true }
- { id: tool-web, disabled: true }
- { id: skill-filesystem, disabled: true }
- { id: plan-mode, disabled: true }
- { id: compaction-basic, disabled: true }
- { id: command-compact, disabled: true }
- { id: workflow-worker-thread, disabled: true }
- { id: agent-instructions, disabled: true }
