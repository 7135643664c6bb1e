boardwalk_cli = executable('boardwalk-cli',
  'command.c', 'drawing.c', 'help.c', 'main.c', 'progress.c', 'source.c',
  dependencies: layers['figure'],
  install: true,
)
