boardwalk_cli = executable('boardwalk-cli', 'command.c', 'drawing.c', 'main.c', 'progress.c',
  dependencies: layers['figure'],
  install: true,
)
