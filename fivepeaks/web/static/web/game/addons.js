// What other parts of the client add to the table. Each is a function that gets the `Screen`, once.

export const ADDONS = [];
