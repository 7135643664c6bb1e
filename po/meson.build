i18n.gettext(meson.project_name(), preset: 'glib', args: ['--keyword=NN_:1,2'])
