/** Whether a window can load this picture of the campaign. */
export const loads = (page, name) =>
  page.evaluate(
    (src) =>
      Object.assign(new Image(), { src })
        .decode()
        .then(
          () => true,
          () => false,
        ),
    `architrame://pictures/${name}`,
  );
