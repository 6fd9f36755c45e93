/** The fields of a rule that only `bend` reads. */
export const bendFields = () => ({});
