# generator.py adds the pages and the menu. This works with Material 8 and 9.
site_name: Plumbline
site_description: The reference for 3D game-geometry queries
strict: true
theme:
  name: material
  custom_dir: theme
  font: false  # The theme's fonts would come from another origin.
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette: {scheme: default, primary: custom, accent: custom}
  features: [navigation.tabs, navigation.tabs.sticky, content.code.copy]
extra:
  generator: false
extra_css: [assets/site.css]
plugins:
  - search:
      separator: '[\s\-,:;()\[\]"/=]+'
