import jQuery from "jquery";

// Plugins look for it on the window.
window.jQuery = jQuery;
