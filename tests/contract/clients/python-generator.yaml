content_type_overrides:
  text/csv: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
  image/png: application/octet-stream
  image/svg+xml: application/octet-stream
post_hooks: []
