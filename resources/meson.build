page_resources = gnome.compile_resources('ww-page-resources', 'page.gresource.xml',
  c_name: 'ww_page',
)
