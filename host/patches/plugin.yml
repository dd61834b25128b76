# Only dshline's own row, so that the package can join any profile.
- insert:
    - id: dshline
      name: dshline
