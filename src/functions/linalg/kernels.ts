export const linalgKernels = {};
