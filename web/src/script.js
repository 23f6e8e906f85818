// A script that was downloaded as a plain file.

/** The address that it can be imported from. @param {Blob} script */
export const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
