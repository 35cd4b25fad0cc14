import '@renderer/styles/index.css';
import '@renderer/styles/large-window.css';
import { mount } from 'svelte';
import App from '@renderer/shell/App.svelte';
import { connect } from '@renderer/shell/connect';
import { actOncePerGesture } from '@renderer/ui/gestures';
import { holdKeysForNames } from '@renderer/ui/naming';

actOncePerGesture();
holdKeysForNames();
await connect();
mount(App, { target: document.body });
