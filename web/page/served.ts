/** `myosu serve` has sent this page, and runs its programs. It says so in index.html. */
export const served = !!document.querySelector('meta[name="myosu-engine"][content="server"]');
