export default {
  appId: 'app.architrame',
  executableName: 'architrame',
  artifactName: 'architrame-${version}-${os}-${arch}.${ext}',
  icon: 'resources/icons/icon.png',
  files: ['out/{main,preload,renderer,cli}/**', 'resources/icons/window.png', '!node_modules/**'],
  extraResources: [
    'LICENSE',
    'NOTICE',
    { from: 'node_modules/@fontsource-variable', to: 'fonts', filter: '*/LICENSE' },
  ],
  // Everything is bundled: there is no node_modules to install or to collect.
  beforeBuild: () => false,
  electronLanguages: ['en-US', 'en-GB', 'en', 'fr'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  publish: null,
  linux: { target: 'dir' },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.role-playing-games' },
};
